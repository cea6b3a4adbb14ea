#import "style.typ": data

#set document(title: data.title)
#set page(paper: data.paper, margin: 0pt)
#show heading: none

#for (name, file, pages) in data.parts {
  for number in range(1, pages + 1) {
    page({
      if number == 1 { heading(name) }
      place(image(file, page: number, width: 100%, alt: name))
    })
  }
}
