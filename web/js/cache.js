// One cache holds one whole version of the site. Its name starts with the
// site's address, because other sites may share the origin.

/** @param {string} address of any file in the site's folder */
export const cachePrefix = (address) => `dicedollars ${new URL(".", address).href} `;
