package motionlab.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.input.Clipboard;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SavingScriptsTest extends WindowFixture {
    @Test
    void theReadyTabSavesForTheChosenPhysicsAndAsksBeforeItReplaces(@TempDir Path assets) throws IOException {
        Path own = Files.writeString(assets.resolve("Jumper2D.cs"), "mine");
        desk.openLab("jump");
        desk.click("#code");
        desk.click("#code-ready");
        desk.click("#code-2d");
        desk.click("#copy-code");
        assertThat(desk.get(() -> Clipboard.getSystemClipboard().getString())).contains("class Jumper2D");

        desk.answer(assets);
        desk.click("#save-scripts");
        desk.await(() -> desk.lookup("Replace them").tryQuery().isPresent());
        assertThat(own).hasContent("mine");
        assertThat(assets.resolve("PlayerButtons.cs")).doesNotExist();
        desk.click("Replace them");
        desk.await(() -> Files.exists(assets.resolve("Jumper2D-README.txt")));
        assertThat(own).content().contains("Rigidbody2D body");
    }
}
