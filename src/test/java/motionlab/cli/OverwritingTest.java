package motionlab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OverwritingTest {
    private static final String CAPTURE = "ms\n16\n17\n16\n";

    @TempDir
    Path folder;

    @Test
    void anExportLeavesItsCaptureAloneUnderAnyName() throws IOException {
        Path capture = Files.writeString(folder.resolve("game.csv"), CAPTURE);
        Path alias = folder.resolve(".").resolve("game.csv");
        Ran ran = Ran.command("export", "timing", "--set", "capture=" + capture, "-o", alias.toString());
        assertThat(ran.code()).isEqualTo(2);
        assertThat(ran.err()).contains("game.csv", "inputs");
        assertThat(capture).hasContent(CAPTURE);
    }

    @Test
    void anExportLeavesALessonsCaptureAloneButReplacesItsOwnTable() throws IOException {
        Path capture = Files.writeString(folder.resolve("game.csv"), CAPTURE);
        Path lesson = Files.writeString(
                folder.resolve("a.md"),
                "---\nformat: 1\ntitle: A\nlab: timing\nset: {capture: game.csv}\n---\n## One\nText.\n");
        assertThat(Ran.command("export", lesson.toString(), "-o", capture.toString())
                        .code())
                .isEqualTo(2);
        assertThat(capture).hasContent(CAPTURE);

        Path table = Files.writeString(folder.resolve("table.csv"), "old");
        assertThat(Ran.command("export", lesson.toString(), "-o", table.toString())
                        .code())
                .isZero();
    }

    @Test
    void aWorksheetReplacesOnlyAKeyOfItsOwn() throws IOException {
        Path lesson = Files.writeString(
                folder.resolve("a.md"), "---\nformat: 1\ntitle: A\nlab: timing\n---\n## One\nText.\n");
        Path sheet = folder.resolve("a.html");
        Path key = Files.writeString(folder.resolve("a-key.html"), "<p>My own notes</p>");
        Ran ran = Ran.command("worksheet", lesson.toString(), "-o", sheet.toString());
        assertThat(ran.err()).contains("a-key.html", "not an answer key");
        assertThat(key).hasContent("<p>My own notes</p>");
        assertThat(sheet).doesNotExist();

        Files.delete(key);
        for (int time = 0; time < 2; time++) {
            assertThat(Ran.command("worksheet", lesson.toString(), "-o", sheet.toString())
                            .code())
                    .isZero();
        }
    }
}
