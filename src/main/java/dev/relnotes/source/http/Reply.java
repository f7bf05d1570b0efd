package dev.relnotes.source.http;

/**
 * A successful HTTP response, with its ETag and the address of the next page. Either is the empty string if the
 * response has none.
 */
public record Reply(String etag, String next, Body body) {}
