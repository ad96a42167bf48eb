// Enter sends the query, and Shift+Enter begins a line. The form works without this.
document.querySelector(".query textarea").addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  event.target.form.requestSubmit();
});
