"use strict";
// Long lists of choices can be searched by typing.
django.jQuery(($) => {
  const label = (_, select) => {
    const name = select.labels[0]?.textContent ?? select.ariaLabel;
    const box = $(select).next();
    box.find("[role=combobox], input").removeAttr("aria-labelledby").attr("aria-label", name);
    box.find("[role=textbox]").removeAttr("role aria-readonly");
  };
  const enhance = (within) =>
    $(within).find("select.searchable").not("[name*=__prefix__]")
      .select2({ theme: "admin-autocomplete", width: "100%" }).each(label);
  $("select.admin-autocomplete").each(label);
  enhance(document);
  document.addEventListener("formset:added", (event) => enhance(event.target));
});
// A link that leaves the page asks first, if that would drop what was typed.
django.jQuery(($) => {
  let isEdited = false;
  $("#content-main > form[id$=_form]")
    .on("input change", () => { isEdited = true; })
    .on("submit", () => { isEdited = false; });
  window.addEventListener("beforeunload", (event) => isEdited && event.preventDefault());
});
