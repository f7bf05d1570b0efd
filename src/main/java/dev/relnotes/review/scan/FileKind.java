package dev.relnotes.review.scan;

import java.util.List;

/**
 * Reads one kind of the user's files, such as YAML or TOML, so that it can be searched. To add a kind, implement this
 * interface and list the class in {@link #read}.
 */
interface FileKind {
    /**
     * Receives the keys, values and lines of code of one of the user's files as it is read. Comments are never passed
     * on.
     */
    interface Listener {
        /**
         * Receives a key of the user's file, such as {@code size} in {@code size: 3}.
         *
         * @param parent the place that the key stands in
         * @param value the key's value, or "" if that is a list or a mapping
         */
        void key(Place parent, String key, String value, int line);

        /** Receives a value from the user's configuration file, or a line of a script. */
        void text(Place place, String text, int line);

        /** Receives a line of the user's source code. */
        void code(String text, int line);
    }

    /**
     * Reads one of the user's files with the first parser that accepts it. {@link PlainText} comes last, because it
     * accepts anything.
     */
    static void read(Content content, Listener listener) {
        for (FileKind kind :
                List.of(new SourceCode(), new Hcl(), new Toml(), new Xml(), new YamlOrJson(), new PlainText())) {
            if (kind.tryToRead(content, listener)) {
                return;
            }
        }
    }

    /**
     * Parses one of the user's files and passes its parts to the listener. Returns false, having passed nothing, if the
     * file is of another kind or does not parse.
     */
    boolean tryToRead(Content content, Listener listener);
}
