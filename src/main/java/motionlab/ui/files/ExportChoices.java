package motionlab.ui.files;

import java.util.Arrays;
import motionlab.export.PictureFormat;
import motionlab.figure.Theme;

/** What the export dialog keeps from one use to the next. */
record ExportChoices(PictureFormat format, int width, int height, Background background) {
    static final ExportChoices FIRST = new ExportChoices(PictureFormat.PNG, 1920, 1080, Background.WHITE);

    enum Background {
        WHITE(Theme.LIGHT),
        TRANSPARENT(Theme.LIGHT),
        DARK(Theme.DARK),
        TRANSPARENT_DARK(Theme.DARK),
        CONTRAST(Theme.CONTRAST);

        private final Theme theme;

        Background(Theme theme) {
            this.theme = theme;
        }

        Theme theme() {
            return theme;
        }

        boolean isClear() {
            return this == TRANSPARENT || this == TRANSPARENT_DARK;
        }
    }

    /** Print sizes are at 300 dots an inch. */
    enum Size {
        SMALL(960, 540),
        SLIDE(1920, 1080),
        CLASSIC(1600, 1200),
        FOUR_K(3840, 2160),
        EIGHT_K(7680, 4320),
        A4(3508, 2480),
        A4_UPRIGHT(2480, 3508),
        LETTER(3300, 2550),
        CUSTOM(0, 0);

        private final int width;
        private final int height;

        Size(int width, int height) {
            this.width = width;
            this.height = height;
        }

        static Size of(int width, int height) {
            return Arrays.stream(values())
                    .filter(size -> size.width == width && size.height == height)
                    .findFirst()
                    .orElse(CUSTOM);
        }

        int width() {
            return width;
        }

        int height() {
            return height;
        }
    }
}
