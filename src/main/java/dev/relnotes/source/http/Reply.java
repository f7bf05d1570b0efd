package dev.relnotes.source.http;

/**
 * A successful answer.
 *
 * @param etag empty if it had none
 * @param next the address of the next page, or empty
 */
public record Reply(String etag, String next, byte[] body) {}
