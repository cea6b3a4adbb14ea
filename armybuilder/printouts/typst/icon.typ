#import "style.typ": *

// The margin lets a phone cut the icon to its own shape.
#set page(width: data.size * 1pt, height: data.size * 1pt, margin: data.size * 0.08pt, fill: accent)
#image(bytes(data.logo), format: "svg", width: 100%)
