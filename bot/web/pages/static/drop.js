// Lets files be dropped anywhere on the diagnose page. The form works without this.
const form = document.getElementById("diagnose");
const field = form.elements.file;
const holdsFiles = (event) => event.dataTransfer.types.includes("Files");

function checkSize() {
  const isTooLarge = [...field.files].reduce((sum, file) => sum + file.size, 0) > Number(form.dataset.mostBytes);
  field.setCustomValidity(isTooLarge ? "That is too large. Send the end of the log." : "");
}

field.addEventListener("change", checkSize);
// After going back, files that were sent before must not go along with the next log.
window.addEventListener("pageshow", (event) => {
  if (event.persisted) field.value = "";
});
document.addEventListener("dragover", (event) => {
  if (!holdsFiles(event)) return;
  event.preventDefault();
  form.classList.add("dropping");
});
document.addEventListener("dragleave", () => form.classList.remove("dropping"));
document.addEventListener("drop", (event) => {
  if (!holdsFiles(event)) return;
  event.preventDefault();
  form.classList.remove("dropping");
  field.files = event.dataTransfer.files;
  checkSize();
  form.requestSubmit();
});
