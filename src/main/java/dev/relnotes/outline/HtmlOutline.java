package dev.relnotes.outline;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.parser.Parser;
import org.jspecify.annotations.Nullable;

/** Splits release notes that are written in HTML into headings, bullets and paragraphs, using the jsoup library. */
final class HtmlOutline {
    private static final Set<String> UNSEEN =
            Set.of("script", "style", "head", "template", "svg", "nav", "button", "noscript");

    private static final Pattern BOX_CLASS = Pattern.compile("admonition|alert|callout|custom-block|notice|hint");

    private final List<Block> blocks = new ArrayList<>();
    private final int firstLine;
    private TextBuilder text = new TextBuilder();
    private Block.Type type = Block.Type.PARAGRAPH;
    private int line;
    private int listDepth;
    private boolean inWarningBox;

    private HtmlOutline(int firstLine) {
        this.firstLine = firstLine;
    }

    static Outline read(String html, int firstLine) {
        HtmlOutline reader = new HtmlOutline(firstLine);
        Element body = Jsoup.parse(html, "", Parser.htmlParser().setTrackPosition(true))
                .body();
        reader.children(body, 0, null, 0);
        reader.flush();
        return new Outline(Alerts.joined(reader.blocks), Map.of(), List.of());
    }

    private void children(Element parent, int style, @Nullable String url, int depth) {
        LimitException.checkDepth(depth, lineOf(parent));
        for (Node node : parent.childNodes()) {
            if (node instanceof TextNode words) {
                if (line == 0 && !words.isBlank()) {
                    line = lineOf(words);
                }
                text.append(words.getWholeText().replace('\n', ' '), style, url);
                LimitException.checkParagraph(text.length(), line);
            } else if (node instanceof Element element && !UNSEEN.contains(element.normalName())) {
                element(element, style, url, depth + 1);
            }
        }
    }

    private void element(Element element, int style, @Nullable String url, int depth) {
        if (isWarningsTitle(element)) {
            whole(Block.Type.PARAGRAPH, Text.of(Alerts.WARNING), element);
            return;
        }
        if (!inWarningBox && isWarningBox(element)) {
            warningBox(element, depth);
            return;
        }
        String name = element.normalName();
        switch (name) {
            case "br" -> text.append("\n", 0, null);
            case "a" -> children(element, style, element.hasAttr("href") ? element.attr("href") : url, depth);
            case "li" -> item(element, depth);
            case "pre" -> whole(Block.Type.CODE, code(element), element);
            case "table" -> whole(Block.Type.TABLE, rows(element), element);
            case "h1", "h2", "h3", "h4", "h5", "h6" -> heading(element, name.charAt(1) - '0', depth);
            case "p", "div", "blockquote", "details", "summary", "section", "article", "dt", "dd" ->
                paragraph(element, depth);
            // An HTML list directly inside a list item does not add to the nesting depth that is checked against the
            // limit, since the item has been counted already.
            case "ul", "ol" ->
                paragraph(element, element.parent() != null && element.parent().nameIs("li") ? depth - 1 : depth);
            default -> children(element, style | HtmlTags.style(name), url, depth);
        }
    }

    /** Whether the element is the title "Warning" that GitHub, Sphinx or MkDocs renders at the top of a box. */
    private static boolean isWarningsTitle(Element element) {
        boolean title = element.hasClass("markdown-alert-title") || element.hasClass("admonition-title");
        return title && element.text().matches("Warning|Caution|Danger|Attention");
    }

    private static boolean isWarningBox(Element element) {
        boolean container = element.nameIs("div") || element.nameIs("aside");
        return container && BOX_CLASS.matcher(element.className()).find() && Box.namesWarning(element.className());
    }

    private void warningBox(Element box, int depth) {
        flush();
        int first = blocks.size();
        inWarningBox = true;
        paragraph(box, depth);
        inWarningBox = false;
        List<Block> content = blocks.subList(first, blocks.size());
        List<Block> framed = Alerts.framed(content, new Box(lineOf(box), lineOf(box), true));
        content.clear();
        blocks.addAll(framed);
    }

    private void item(Element item, int depth) {
        flush();
        listDepth++;
        type = Block.Type.BULLET;
        line = lineOf(item);
        children(item, 0, null, depth);
        flush();
        listDepth--;
    }

    private void paragraph(Element element, int depth) {
        // The first paragraph in an HTML list item is the bullet's own text, and not a separate paragraph below it.
        if (type != Block.Type.BULLET || text.length() > 0) {
            flush();
        }
        children(element, 0, null, depth);
        flush();
    }

    private void heading(Element element, int level, int depth) {
        int before = blocks.size() + (text.length() > 0 ? 1 : 0);
        paragraph(element, depth);
        if (listDepth == 0 && blocks.size() > before) {
            blocks.set(before, blocks.get(before).as(Block.Type.HEADING, level));
        }
    }

    private static Text code(Element pre) {
        return Text.code(Characters.normalise(pre.wholeText()).stripTrailing());
    }

    private Text rows(Element table) {
        StringJoiner rows = new StringJoiner("\n");
        for (Element row : table.select("tr")) {
            rows.add(String.join(" | ", row.children().eachText()));
        }
        LimitException.checkParagraph(rows.length(), lineOf(table));
        return Text.of(rows.toString());
    }

    private void whole(Block.Type wholeType, Text content, Element element) {
        flush();
        if (!content.isEmpty()) {
            blocks.add(new Block(wholeType, listDepth, content, lineOf(element), lineOf(element)));
        }
    }

    private void flush() {
        Text built = text.build();
        if (!built.isEmpty() || type == Block.Type.BULLET) {
            boolean bold = listDepth == 0 && BareHeadings.isBoldLine(built);
            blocks.add(new Block(bold ? Block.Type.HEADING : type, listDepth, built, line, line));
        }
        text = new TextBuilder();
        type = Block.Type.PARAGRAPH;
        line = 0;
    }

    private int lineOf(Node node) {
        return firstLine + Math.max(0, node.sourceRange().start().lineNumber() - 1);
    }
}
