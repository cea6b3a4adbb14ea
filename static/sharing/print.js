// The switches refresh the page in place, but the PDF button must submit the form.
document.querySelector(".switches").addEventListener("submit", (event) => {
  if (event.submitter?.hasAttribute("formaction")) event.stopPropagation();
});
