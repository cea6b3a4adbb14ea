#import "style.typ": data, fonts, muted

#set document(title: data.title)
#set page(paper: data.paper, margin: 0pt)
#show heading: none

#for (name, file, pages) in data.parts {
  for number in range(1, pages + 1) {
    page({
      if number == 1 and name != "" { heading(name) }
      place(image(file, page: number, width: 100%, alt: if name == "" { data.title } else { name }))
      if data.numbers_pages {
        let counted = context text(font: fonts, size: 7.5pt, fill: muted, counter(page).display("1 / 1", both: true))
        place(top + right, dx: -14mm, dy: 100% - 0.7 * 17mm, counted) // In the footer of `list.typ`.
      }
    })
  }
}
