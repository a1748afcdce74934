// This runs before Streamlit's script, and in browsers of any age, so it keeps to the JavaScript of 2009.
(function () {
  var TOO_OLD =
    "This browser is too old for the tutor.\n\nAn iPhone or iPad needs iOS 17 or later, whichever browser it uses. " +
    "Anything else needs Safari 17, Chrome 112 or Firefox 121, or later.\n\nUpdate it, or open this link on another device.";
  var FAILED = "The tutor could not start.\n\nCheck your connection and reload the page. If that fails, try another browser.";

  function isNewEnough() {
    try {
      new RegExp("", "v"); // Streamlit's script stops without this flag
      return CSS.supports("selector(:has(a))"); // and our styles need this
    } catch (error) {
      return false;
    }
  }

  function say(words) {
    var notice = document.querySelector(".loading");
    if (notice) notice.textContent = words;
    return notice;
  }

  if (!isNewEnough()) {
    // Out of Streamlit's reach, in case it half starts. A module runs only after this event.
    document.addEventListener("readystatechange", function () {
      var notice = say(TOO_OLD);
      if (notice) document.body.appendChild(notice);
    });
    return;
  }

  // Streamlit calls this one iterator helper, which came with iOS 18.4.
  var iterators = Object.getPrototypeOf(Object.getPrototypeOf([].keys()));
  if (!iterators.toArray) {
    var toArray = function () { return Array.from(this); };
    Object.defineProperty(iterators, "toArray", { value: toArray, writable: true, configurable: true });
  }

  addEventListener("error", function (event) {
    if (event.target === window || event.target.tagName === "SCRIPT") say(FAILED);
  }, true);
})();
