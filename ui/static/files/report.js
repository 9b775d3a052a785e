// The report draws all its pictures at once, so that they are there when it is printed.

import { drawPictures } from "../pictures/pictures.js";
import { unpackAll } from "./unpacking.js";

unpackAll().then(({ pictures }) => {
  drawPictures(document, pictures, { toolbar: false });
  Object.assign(document.querySelector(".print"), { onclick: () => print(), disabled: false });
});
