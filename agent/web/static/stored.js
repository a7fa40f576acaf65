// What outlasts a reload, in this tab only. A browser that blocks cookies throws on any use of storage.

export function recall(key) {
  try {
    return sessionStorage.getItem(`wayline-${key}`);
  } catch {
    return null;
  }
}

// Null forgets it.
export function keep(key, value) {
  try {
    value === null ? sessionStorage.removeItem(`wayline-${key}`) : sessionStorage.setItem(`wayline-${key}`, value);
  } catch {
    // Only the reload is affected.
  }
}
