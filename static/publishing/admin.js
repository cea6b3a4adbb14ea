// Long lists of choices can be searched by typing.
"use strict";
django.jQuery(($) => {
  const enhance = (within) =>
    $(within).find("select.searchable").not("[name*=__prefix__]").each((_, select) => {
      const name = select.labels[0]?.textContent ?? select.name;
      const box = $(select).select2({ theme: "admin-autocomplete", width: "100%" }).next();
      box.find("[role=combobox], input").removeAttr("aria-labelledby").attr("aria-label", name);
      box.find("[role=textbox]").removeAttr("role aria-readonly");
    });
  enhance(document);
  document.addEventListener("formset:added", (event) => enhance(event.target));
});
