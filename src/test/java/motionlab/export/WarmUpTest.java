package motionlab.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.util.Arrays;
import motionlab.lab.Lab;
import motionlab.labs.Labs;
import org.junit.jupiter.api.Test;

class WarmUpTest {
    @Test
    void aRehearsalPaintsEveryLab() {
        for (Lab<?> lab : Labs.all()) {
            BufferedImage image = WarmUp.rehearse(lab, 1);
            int[] pixels = image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
            assertThat(Arrays.stream(pixels).distinct().count()).as(lab.name()).isGreaterThan(100);
        }
    }
}
