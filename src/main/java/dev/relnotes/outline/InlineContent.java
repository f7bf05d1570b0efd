package dev.relnotes.outline;

/** What a block says: a {@link Text}, or Markdown that becomes one when it is first asked for. */
public interface InlineContent {
    Text text();

    /** Whether the plain text may have these words. It costs no parsing, so it may be true in vain. */
    boolean mayHave(String words);

    /** Whether the plain text may start with this sign; likewise. */
    boolean mayOpenWith(char sign);

    /** A string that has all its words and its links' addresses, perhaps among markup. */
    String written();
}
