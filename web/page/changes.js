// Applies what the host says has changed in a scene. The form is described in ../src/changes.rs.

/**
 * Leaves `before` as it is, and shares its unchanged parts.
 * @template T
 * @param {T} before
 * @param {unknown} changes
 * @returns {T}
 */
export function changed(before, changes) {
  if (!isObject(before) || !isObject(changes) || Array.isArray(changes)) return /** @type {T} */ (changes);
  const after = /** @type {Record<string, unknown>} */ (Array.isArray(before) ? [...before] : { ...before });
  for (const [key, change] of Object.entries(changes)) {
    if (change === null) delete after[key];
    else after[key] = changed(after[key], change);
  }
  return /** @type {T} */ (after);
}

/**
 * @param {unknown} value
 * @returns {value is object}
 */
function isObject(value) {
  return typeof value === "object" && value !== null;
}
