// The npm packages that build.py put into this worker. Each is loaded when it is first needed.
const loadedLibraries = {};

function library(name) {
  if (!loadedLibraries[name]) {
    const module = (loadedLibraries[name] = { exports: {} });
    LIBRARIES[name](module, module.exports, library);
  }
  return loadedLibraries[name].exports;
}
