/** Fetches over HTTP for every host: mirrors, proxies, time-outs, the size limit and the cache. */
@NullMarked
package dev.relnotes.source.http;

import org.jspecify.annotations.NullMarked;
