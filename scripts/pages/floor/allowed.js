// Features that some supported browser lacks, and that any page may use since it does no harm there.
// An entry covers the features under it. To allow a single use, see `../floor.js`.

/** @type {Record<string, string>} The reason for each. */
export const ALLOWED = {
  "css.at-rules.media.forced-colors": "Safari has no such mode.",
  "css.properties.forced-color-adjust": "Safari has no such mode.",
  "css.properties.accent-color": "A tick box works in any colour.",
  "css.properties.cursor": "iOS has no pointer.",
  "css.properties.resize": "On iOS a text area keeps its size.",
  "css.properties.outline": "Before Safari 16.4 an outline only has square corners.",
  "css.properties.text-wrap": "Lines break in the usual places.",
  "css.properties.-webkit-tap-highlight-color": "Only touch screens flash on a tap.",
  "html.global_attributes.autocapitalize": "A hint to on-screen keyboards.",
  "html.global_attributes.autocorrect": "A hint to on-screen keyboards.",
  "html.global_attributes.autofocus": "Before iOS 16.4 a person taps the field first.",
  "html.elements.meta.name.viewport": "Only phones and tablets need it.",
  "html.elements.link.rel.icon": "The tab has no picture.",
  "html.elements.link.rel.manifest": "The site cannot be added as an app.",
  "html.elements.meta.name.theme-color": "The browser's bar keeps its own colour.",
  "api.HTMLElement.focus.options_preventScroll_parameter": "iOS 15.4 scrolls to the control.",
  "html.elements.link.rel.modulepreload": "The script is fetched when it is imported.",
};
