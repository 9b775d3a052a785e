// The report draws all its pictures at once, so that they are there when it is printed.

window.drawPictures(document, false).then(() => {
  const button = document.querySelector(".print");
  button.onclick = () => print();
  button.disabled = false;
});
