package dev.relnotes.review.scan;

import org.jsoup.Jsoup;
import org.jsoup.nodes.Attribute;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;

/** Reads the user's XML files for the search. An element and an attribute are both keys. */
final class Xml implements FileKind {
    private static final int MAX_DEPTH = 64;

    @Override
    public boolean tryToRead(Content content, Listener listener) {
        if (!content.hasExtension("xml") || content.text().contains("{{")) {
            return false;
        }
        Parser parser =
                Parser.xmlParser().setTrackPosition(true).setMaxDepth(MAX_DEPTH).setTrackErrors(1);
        Element document = Jsoup.parse(content.text(), parser);
        if (!parser.getErrors().isEmpty()) {
            return false;
        }
        document.children().forEach(root -> walk(root, content.place(), content, listener));
        return true;
    }

    private static void walk(Element element, Place parent, Content content, Listener listener) {
        int line = content.lineInFile(element.sourceRange().start().lineNumber());
        Place own = parent.below(element.tagName());
        listener.key(parent, element.tagName(), element.ownText(), line);
        listener.text(own, element.ownText(), line);
        for (Attribute attribute : element.attributes()) {
            listener.key(own, attribute.getKey(), attribute.getValue(), line);
            listener.text(own, attribute.getValue(), line);
        }
        element.children().forEach(child -> walk(child, own, content, listener));
    }
}
