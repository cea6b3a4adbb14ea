// The switches refresh the page in place, but the PDF button must really send them.
document.querySelector(".switches").addEventListener("submit", (event) => {
  if (event.submitter?.hasAttribute("formaction")) event.stopPropagation();
});
