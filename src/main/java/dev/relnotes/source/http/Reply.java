package dev.relnotes.source.http;

/** A successful answer, with its ETag and the address of its next page. Each is empty if there is none. */
public record Reply(String etag, String next, Body body) {}
