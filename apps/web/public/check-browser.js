// Runs before the application and replaces the page in an unsupported browser. Written in ES5, so that every
// browser parses it.
(function () {
  // For each engine, the required feature that it shipped last.
  var isSupported =
    // Chrome 111
    window.CSS &&
    CSS.supports("color", "color-mix(in srgb, red, blue)") &&
    // Firefox 125
    window.Intl &&
    window.Intl.Segmenter &&
    // Safari 16.4
    window.CompressionStream;
  if (!isSupported) document.body.innerHTML = document.getElementById("old-browser").innerHTML;
})();
