import jsQR from "jsqr";

/** What a phone's camera would read in this picture. */
export async function scan(picture) {
  const pixels = await picture.evaluate(async (image) => {
    await image.decode();
    const pen = new OffscreenCanvas(200, 200).getContext("2d");
    pen.drawImage(image, 0, 0, 200, 200);
    return [...pen.getImageData(0, 0, 200, 200).data];
  });
  return jsQR(Uint8ClampedArray.from(pixels), 200, 200).data;
}
