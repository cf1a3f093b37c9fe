// Node's `assert`, with which programs test themselves on the example.
class AssertionError extends Error {
  name = "AssertionError";
}

const looselyEqual = (a, b) => a == b || Object.is(a, b);

function deeplyEqual(a, b, equal = Object.is) {
  if (!isObject(a) || !isObject(b)) return equal(a, b);
  const entries = (value) =>
    value instanceof Map || value instanceof Set ? [...value.entries()] : Object.entries(value);
  const [ours, theirs] = [entries(a), entries(b)];
  const isAmongTheirs = ([key, value]) =>
    theirs.some((other) => deeplyEqual(key, other[0], equal) && deeplyEqual(value, other[1], equal));
  return Array.isArray(a) === Array.isArray(b) && ours.length === theirs.length && ours.every(isAmongTheirs);
}

function assertWith(equal) {
  function ok(value, message = "The expression evaluated to a falsy value") {
    if (!value) throw message instanceof Error ? message : new AssertionError(message);
  }
  const check = (holds, complaint) => (actual, expected, message) => {
    if (!holds(actual, expected)) ok(false, message ?? `${inspect(actual)} ${complaint} ${inspect(expected)}`);
  };
  return Object.assign(ok, {
    ok,
    AssertionError,
    fail: (message = "Failed") => ok(false, message),
    equal: check(equal, "!="),
    notEqual: check((a, b) => !equal(a, b), "=="),
    strictEqual: check(Object.is, "!=="),
    notStrictEqual: check((a, b) => !Object.is(a, b), "==="),
    deepEqual: check((a, b) => deeplyEqual(a, b, equal), "is not deeply equal to"),
    deepStrictEqual: check(deeplyEqual, "is not deeply equal to"),
  });
}

const strictAssert = partOf("assert", assertWith(Object.is));
const assert = partOf("assert", Object.assign(assertWith(looselyEqual), { strict: strictAssert }));
