package motionlab.files;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import motionlab.files.internal.yaml.PlainScalar;
import motionlab.files.internal.yaml.YamlWriter;
import motionlab.io.internal.Faults;
import motionlab.loop.Cancellation;
import motionlab.text.BadInput;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.DocumentStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.MappingEndEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.events.SequenceEndEvent;
import org.snakeyaml.engine.v2.events.SequenceStartEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.ReaderException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.parser.Parser;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;

/** YAML as plain data. The tree is built from the parser's events, so no tag or alias is ever acted on. */
public final class Yaml {
    public static final int MOST_DEPTH = 16;
    public static final int MOST_VALUES = 300_000;

    /** The parser takes time that grows with the square of a line's length. */
    public static final int LONGEST_LINE = 1_000_000;

    private static final int BUFFER_CHARS = 1 << 16;

    private final String source;
    private final int firstLine;
    private final Parser parser;
    private int line;
    private int values;

    private Yaml(String text, String source, int firstLine) {
        this.source = source;
        this.firstLine = firstLine;
        line = firstLine;
        LoadSettings settings = LoadSettings.builder()
                .setCodePointLimit(Integer.MAX_VALUE)
                .setBufferSize(Math.min(BUFFER_CHARS, text.length() + 16))
                .build();
        parser = new ParserImpl(settings, new StreamReader(settings, text));
    }

    /** Reads one document, or throws BadInput that names {@code source} and the line. */
    public static YamlNode read(String text, String source) {
        return read(text, source, 1);
    }

    /** Reads YAML that stands within a larger file, from {@code firstLine} on. */
    public static YamlNode read(String text, String source, int firstLine) {
        Yaml reader = new Yaml(text, source, firstLine);
        try {
            reader.refuseLongLines(text);
            return reader.document();
        } catch (MarkedYamlEngineException e) {
            // An unclosed quote or bracket is found late, but is best mended where it opens.
            boolean unclosed = String.valueOf(e.getContext()).matches(".*(quoted|flow [sm]|simple key).*");
            reader.moveTo(unclosed ? e.getContextMark() : e.getProblemMark());
            throw reader.fault("yaml.broken", BadInput.quote(e.getProblem()));
        } catch (ReaderException e) {
            int index = Math.max(0, text.indexOf(e.getCodePoint()));
            reader.line = firstLine
                    + (int) text.chars()
                            .limit(index)
                            .filter(each -> each == '\n')
                            .count();
            throw reader.fault("yaml.character", String.format(Locale.ROOT, "U+%04X", e.getCodePoint()));
        } catch (YamlEngineException | IllegalArgumentException | IndexOutOfBoundsException e) {
            throw reader.fault("yaml.broken", BadInput.quote(e.getMessage()));
        }
    }

    /** Plain values as YAML that {@link #read} turns back into equal ones. */
    public static String write(Map<String, ? extends @Nullable Object> fields) {
        return YamlWriter.write(fields);
    }

    private void refuseLongLines(String text) {
        for (int start = 0; start < text.length(); line++) {
            int found = text.indexOf('\n', start);
            int end = found < 0 ? text.length() : found;
            if (end - start > LONGEST_LINE) {
                throw fault("longLine", LONGEST_LINE);
            }
            start = end + 1;
        }
        line = firstLine;
    }

    private YamlNode document() {
        next();
        if (!(next() instanceof DocumentStartEvent)) {
            return YamlNode.scalar(source, firstLine, null, "");
        }
        YamlNode root = node(next(), line, 0);
        next();
        if (next() instanceof DocumentStartEvent) {
            throw fault("yaml.documents");
        }
        return root;
    }

    private YamlNode node(Event event, int at, int depth) {
        if (event instanceof AliasEvent) {
            throw fault("yaml.alias");
        }
        if (depth > MOST_DEPTH) {
            throw fault("yaml.deep", MOST_DEPTH);
        }
        if (++values > MOST_VALUES) {
            throw fault("yaml.many", MOST_VALUES);
        }
        Cancellation.check(values);
        if (event instanceof ScalarEvent scalar) {
            String text = scalar.getValue();
            return YamlNode.scalar(source, at, scalar.isPlain() ? PlainScalar.resolve(text) : text, text);
        }
        if (event instanceof SequenceStartEvent) {
            List<YamlNode> items = new ArrayList<>();
            for (Event item = next(); !(item instanceof SequenceEndEvent); item = next()) {
                items.add(node(item, line, depth + 1));
            }
            return YamlNode.list(source, at, items);
        }
        Map<String, YamlNode> fields = new LinkedHashMap<>();
        for (Event key = next(); !(key instanceof MappingEndEvent); key = next()) {
            if (!(key instanceof ScalarEvent name)) {
                throw fault(key instanceof AliasEvent ? "yaml.alias" : "yaml.key");
            }
            if (fields.containsKey(name.getValue())) {
                throw fault("yaml.twice", BadInput.quote(name.getValue()));
            }
            int keyLine = line;
            fields.put(name.getValue(), node(next(), keyLine, depth + 1));
        }
        return YamlNode.map(source, at, fields);
    }

    private Event next() {
        Event event = parser.next();
        moveTo(event.getStartMark());
        return event;
    }

    private void moveTo(Optional<Mark> mark) {
        mark.ifPresent(place -> line = firstLine + place.getLine());
    }

    private BadInput fault(String key, Object... arguments) {
        return Faults.of(key, arguments).in(source, line);
    }
}
