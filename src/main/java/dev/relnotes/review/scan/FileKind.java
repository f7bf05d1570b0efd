package dev.relnotes.review.scan;

import java.util.List;

/** How one kind of the user's files is read. A new kind is a class that implements this, listed in {@link #read}. */
interface FileKind {
    /** Receives what a file is made of. Comments are never passed on. */
    interface Listener {
        /**
         * A key, such as {@code size} in {@code size: 3}.
         *
         * @param parent the place that the key stands in
         * @param value the key's value if that is a single one, else ""
         */
        void key(Place parent, String key, String value, int line);

        /** A value, or a line of a script. */
        void text(Place place, String text, int line);

        /** A line of a program's source code. */
        void code(String text, int line);
    }

    /** Reads with the first kind that can. {@link PlainText} comes last, because it reads anything. */
    static void read(Content content, Listener listener) {
        for (FileKind kind : List.of(new SourceCode(), new Hcl(), new Toml(), new YamlOrJson(), new PlainText())) {
            if (kind.tryToRead(content, listener)) {
                return;
            }
        }
    }

    /** Returns false, and tells the listener nothing, if the content is of another kind or does not parse. */
    boolean tryToRead(Content content, Listener listener);
}
