format: 1
library: Special rules
part: Vehicles, in several nations

rules:
  - key: ba3.amphibious
    name: Amphibious
    book: rulebook
    page: 149
    text: >-
      The vehicle can swim deep water, going straight forward at half its Advance. If it is
      immobilised afloat, it sinks with everyone aboard.
  - {key: ba3.armoured-all-round, name: Armoured All Round, book: rulebook, page: 149,
     text: "Shots gain no extra Pen for striking its side, rear or top."}
  - key: ba3.command-vehicle
    name: Command Vehicle
    book: rulebook
    page: 149
    text: >-
      It and other vehicles within 12" have +1 morale, however many command vehicles are near. When
      it activates, it may take a die from the bag for one ordinary vehicle within 12". Every
      Armoured Platoon needs one, and pays 10 pts unless a vehicle has the rule already.
  - {key: ba3.crew-carried-small-arms, name: Crew-carried Small Arms, book: army-lists,
     text: The vehicle cannot fire its main gun and its machine gun in the same turn.}
  - {key: ba3.easily-catches-fire, name: Easily Catches Fire, book: army-lists,
     text: "When it is set On Fire, it takes D3 pins rather than one before its morale check."}
  - {key: ba3.fast-tracked, name: Fast (Tracked), book: rulebook, page: 149,
     text: The vehicle covers 12" on an Advance and 24" on a Run.}
  - {key: ba3.floatation-screen, name: Floatation Screen, book: army-lists,
     text: The tank cannot shoot in any turn when it moves through deep water.}
  - {key: ba3.frontal-armour, name: Frontal Armour, book: rulebook, page: 247,
     text: "Small arms fired at its front cannot damage the vehicle, though they still pin it."}
  - key: ba3.gun-assembly
    name: Gun Assembly
    book: army-lists
    text: >-
      The gun takes a pin when it is unloaded. Loading it gives a pin to both the gun and the mules.
  - key: ba3.improved-he
    name: Improved HE
    book: army-lists
    text: >-
      The gun's HE template is an inch wider, so 2" for a medium anti-tank gun and 3" for a heavy
      one.
  - {key: ba3.internal-volatile-fuel-tanks, name: Internal Volatile Fuel Tanks, book: rulebook,
     page: 97, text: Add 1 when rolling for the effect of damage to this vehicle.}
  - key: ba3.jettison-fuel-trailer
    name: Jettison Fuel Trailer
    book: rulebook
    page: 242
    text: >-
      Its fuel is towed, so the flamethrower adds nothing to rolls for damage against the vehicle.
  - key: ba3.landing-craft
    name: Landing Craft
    book: army-lists
    text: >-
      Its passengers begin the game on board. Anyone else can embark only while part of the craft is
      ashore.
  - key: ba3.medical-vehicle
    name: Medical Vehicle
    book: rulebook
    page: 149
    text: >-
      It treats units within 6" as a Medic does, and takes his place in a platoon. It is removed if
      a turn ends with it closer to the enemy than to its own side.
  - {key: ba3.multiple-flamethrowers, name: Multiple Flamethrowers, book: army-lists,
     text: The vehicle may use just one flamethrower in a turn.}
  - key: ba3.one-man-turret
    name: One-man Turret
    book: rulebook
    page: 149
    text: >-
      The vehicle must pass an order test to Advance, even with no pins. In one turn it fires either
      its main gun or a rear machine gun.
  - key: ba3.open-topped
    name: Open-topped
    book: rulebook
    page: 149
    text: >-
      The vehicle can be pinned by small arms, and is destroyed by any damage in an assault. Add 1
      to the roll for damage from a hit on its top.
  - {key: ba3.recce-dual-direction-steering, name: Recce (dual direction steering), book: rulebook,
     page: 150, text: "The vehicle has Recce, and can go backwards as fast as it Runs."}
  - {key: ba3.reinforced-front-armour, name: Reinforced Front Armour, book: rulebook, page: 150,
     text: "Against shots at its front, the vehicle's damage value is one higher."}
  - {key: ba3.slow, name: Slow, book: rulebook, page: 150,
     text: The vehicle covers 6" on an Advance and 12" on a Run.}
  - {key: ba3.slow-when-towing, name: Slow (when towing), book: army-lists,
     text: 'While it tows a gun, it covers 6" on an Advance and 12" on a Run.'}
  - {key: ba3.slow-load, name: Slow Load, book: rulebook, page: 151,
     text: Another unit of your army must take an order before this one in each turn.}
  - {key: ba3.stationary-firing-platform, name: Stationary Firing Platform, book: army-lists,
     text: The vehicle cannot fire when it Advances.}
  - {key: ba3.stubborn-mule, name: Stubborn (Mule), book: army-lists,
     text: "If an order test rolls a double that is not a FUBAR, the mules go Down and take a pin."}
  - {key: ba3.turn-on-the-spot, name: Turn on the Spot, book: rulebook, page: 151,
     text: "The vehicle may go backwards as fast as it Runs, and finishes the move turned about."}
  - {key: ba3.unreliable, name: Unreliable, book: rulebook, page: 151,
     text: The vehicle takes an extra pin from every attack that pins it.}
  - {key: ba3.vulnerable, name: Vulnerable, book: army-lists,
     text: "Shots gain +2 Pen on the vehicle's side, and +3 on its rear."}
  - {key: ba3.waterborne, name: Waterborne, book: army-lists,
     text: "The craft never leaves the water, where it moves as a tracked vehicle would."}
  - {key: ba3.weak-sides, name: Weak Sides, book: rulebook, page: 151,
     text: A shot at its side gains +2 Pen rather than +1.}
