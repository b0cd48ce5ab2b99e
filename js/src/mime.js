// The JupyterLab extension: a double click on a saved model opens it in the viewer.

import { Widget } from "@lumino/widgets";

import { draw, SCENE_VERSION } from "../../copsurvtree/static/viewer.js";

const MIME_TYPE = "application/vnd.copsurvtree+json";

function read(text) {
  let saved;
  try {
    saved = JSON.parse(text);
  } catch {
    return { error: "This file is damaged: it is not valid JSON. Save the model again." };
  }
  if (saved?.format !== "copsurvtree" || !saved.scene?.kind) return { error: "This file holds no copsurvtree model." };
  if (saved.scene.version > SCENE_VERSION) return { error: "A newer copsurvtree saved this file. Upgrade to open it." };
  return { scene: saved.scene };
}

class Viewer extends Widget {
  async renderModel({ data }) {
    if (data[MIME_TYPE] === this.text) return; // moving the tab keeps the selection
    this.text = data[MIME_TYPE];
    this.node.style.cssText += "overflow:auto;padding:12px;box-sizing:border-box";
    const { scene = null, error = "" } = read(this.text);
    this.erase?.();
    this.erase = draw(this.node, scene, { error, origin: 'model = cst.load("model.copsurv.json")  # this file' });
  }

  dispose() {
    this.erase?.();
    super.dispose();
  }
}

export default {
  id: "copsurvtree:viewer",
  rank: 0,
  dataType: "string",
  rendererFactory: { safe: true, mimeTypes: [MIME_TYPE], createRenderer: () => new Viewer() },
  fileTypes: [
    { name: "copsurvtree", displayName: "copsurvtree model", mimeTypes: [MIME_TYPE], extensions: [".copsurv.json"] },
  ],
  documentWidgetFactoryOptions: {
    name: "copsurvtree viewer",
    primaryFileType: "copsurvtree",
    fileTypes: ["copsurvtree"],
    defaultFor: ["copsurvtree"],
  },
};
