package motionlab.install;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Builds an app image with its own runtime in target/installer, and from it this system's installer unless told --no-installer. */
public final class Installer {
    static final boolean WINDOWS = System.getProperty("os.name").startsWith("Windows");
    private static final boolean MAC = System.getProperty("os.name").startsWith("Mac");
    private static final String NAME = "MotionLab";
    private static final Path OUTPUT = Path.of("target", "installer");
    private static final Path ICON = Path.of("src", "main", "resources", "motionlab", "ui", "icon.png");

    /** JavaFX loads these at run time, so jpackage does not find them by itself. */
    private static final String DEBIAN_NEEDS =
            "libgtk-3-0 | libgtk-3-0t64, libpangoft2-1.0-0, fontconfig, libxtst6, libxxf86vm1";

    private Installer() {}

    public static void main(String[] args) throws IOException {
        delete(OUTPUT);
        Path work = Files.createDirectories(OUTPUT.resolve("work"));
        Path runtime = LinkedRuntime.build(Path.of("target", "motionlab.jar"), work);
        List<Object> common = List.of(
                "--name",
                NAME,
                "--app-version",
                args[0],
                "--vendor",
                "Motion Lab",
                "--description",
                "Teaches how things move in a game engine",
                "--icon",
                icon(work),
                "--dest",
                OUTPUT);
        Tools.run(
                "jpackage",
                common,
                "--type",
                "app-image",
                "--runtime-image",
                runtime,
                "--module",
                LinkedRuntime.MAIN,
                consoleLauncher(work));
        Path image = OUTPUT.resolve(MAC ? NAME + ".app" : NAME);
        System.out.println("App image: " + image);
        if (WINDOWS) {
            Tools.run("jar", "-c", "-M", "-f", OUTPUT.resolve(NAME + "-windows.zip"), "-C", OUTPUT, NAME);
        }
        if (!List.of(args).contains("--no-installer")) {
            Tools.run(
                    "jpackage",
                    common,
                    "--app-image",
                    image,
                    "--license-file",
                    Path.of("docs", "notices.md"),
                    installerOptions());
            System.out.println("Installer: in " + OUTPUT);
        }
        delete(work);
    }

    /** On Windows a program has a console or has none, so the commands need a launcher of their own. */
    private static List<String> consoleLauncher(Path work) throws IOException {
        Path options = Files.writeString(work.resolve("console.properties"), "win-console=true\nwin-menu=false\n");
        return WINDOWS ? List.of("--add-launcher", "motionlab-cli=" + options) : List.of();
    }

    private static List<String> installerOptions() {
        if (WINDOWS) {
            return List.of("--type", "msi", "--win-menu", "--win-per-user-install");
        }
        return MAC
                ? List.of("--type", "dmg")
                : List.of(
                        "--type",
                        "deb",
                        "--linux-shortcut",
                        "--resource-dir",
                        "src/package/debian",
                        "--linux-app-category",
                        "education",
                        "--linux-deb-maintainer",
                        "motionlab@example.invalid",
                        "--linux-package-deps",
                        DEBIAN_NEEDS);
    }

    /** Windows and macOS each take a 256-pixel PNG behind a short header of their own. */
    private static Path icon(Path work) throws IOException {
        byte[] png = Files.readAllBytes(ICON);
        if (WINDOWS) {
            int headerSize = 22;
            ByteBuffer ico = ByteBuffer.allocate(headerSize + png.length).order(ByteOrder.LITTLE_ENDIAN);
            ico.put(new byte[] {0, 0, 1, 0, 1, 0, 0, 0, 0, 0, 1, 0, 32, 0})
                    .putInt(png.length)
                    .putInt(headerSize)
                    .put(png);
            return Files.write(work.resolve("icon.ico"), ico.array());
        }
        if (MAC) {
            ByteBuffer icns = ByteBuffer.allocate(16 + png.length);
            icns.put("icns".getBytes(StandardCharsets.US_ASCII)).putInt(16 + png.length);
            icns.put("ic08".getBytes(StandardCharsets.US_ASCII))
                    .putInt(8 + png.length)
                    .put(png);
            return Files.write(work.resolve("icon.icns"), icns.array());
        }
        return ICON;
    }

    private static void delete(Path folder) throws IOException {
        if (Files.exists(folder)) {
            try (Stream<Path> all = Files.walk(folder)) {
                for (Path each : all.sorted(Comparator.reverseOrder()).toList()) {
                    each.toFile().setWritable(true);
                    Files.delete(each);
                }
            }
        }
    }
}
