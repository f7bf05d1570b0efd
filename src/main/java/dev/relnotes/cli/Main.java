package dev.relnotes.cli;

import dev.relnotes.model.RelnotesException;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** The {@code relnotes} program. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        // Without this the JDK drops a proxy's password on the way to an https address.
        System.setProperty("jdk.http.auth.tunneling.disabledSchemes", "");
        // These two properties speed up the start: they keep picocli from looking for Groovy, and from loading
        // converters for types that no option has.
        System.setProperty("picocli.disable.closures", "true");
        System.setProperty("picocli.converters.excludes", "java.*");
        int status = run(args, Host.ofProcess());
        if (status != Run.DONE) {
            System.exit(status);
        }
    }

    /** Runs a command line and returns its exit status. */
    public static int run(String[] args, Host host) {
        Messages messages = new Messages(host.err());
        try {
            return dispatch(List.of(args), host, messages);
        } catch (RelnotesException e) {
            messages.error(e.getMessage() + Hints.after(List.of(args)));
        } catch (OutOfMemoryError e) {
            messages.error(
                    "out of memory; give Java more, as with RELNOTES_JAVA_OPTS=-Xmx2g, or read fewer sources at once");
        } catch (RuntimeException | StackOverflowError | LinkageError e) {
            // An uncaught exception would exit with status 1, which a script would mistake for a failed --fail-on
            // check.
            messages.error("internal error; please report it with the input: " + e);
        } finally {
            messages.flush();
        }
        return Run.TROUBLE;
    }

    private static int dispatch(List<String> args, Host host, Messages messages) {
        if (args.isEmpty()) {
            throw new RelnotesException("name a command, such as `relnotes parse CHANGELOG.md`; see `relnotes --help`");
        }
        for (String arg : args) {
            if (arg.indexOf('\uFFFD') >= 0) {
                throw new RelnotesException("the argument '" + arg
                        + "' is not valid text in this locale; set a UTF-8 one, such as LC_ALL=C.UTF-8");
            }
        }
        if (args.get(0).equals("help")) {
            return dispatch(
                    Stream.concat(args.stream().skip(1), Stream.of("--help")).toList(), host, messages);
        }
        Command command = Command.named(args.get(0));
        List<String> words = command == null ? args : args.subList(1, args.size());
        Arguments arguments = CommandLineReader.read(command, words);
        if (command != null && !arguments.has(Option.HELP)) {
            return new Run(arguments, host, messages).execute(command);
        }
        if (!arguments.has(Option.HELP) && !arguments.has(Option.VERSION)) {
            throw new RelnotesException("the command must come first; see `relnotes --help`");
        }
        String version =
                Objects.requireNonNullElse(Main.class.getPackage().getImplementationVersion(), "(not packaged)");
        new Destination(host.out(), null)
                .write(Destination.text(
                        arguments.has(Option.VERSION)
                                ? "relnotes " + version + "\n"
                                : CommandLineReader.help(command)));
        return Run.DONE;
    }
}
