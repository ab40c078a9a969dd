package motionlab.ui.kit;

import java.util.List;
import java.util.function.Supplier;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.Region;

/** Menus that are filled as they open, so that they are always current and cost nothing before. */
public final class Menus {
    private Menus() {}

    public static MenuButton button(String id, Supplier<List<MenuItem>> items) {
        MenuButton button = Parts.styled(new MenuButton(), "tool");
        button.setId(id);
        button.setMinWidth(Region.USE_PREF_SIZE);
        fillOnOpening(button, items);
        return button;
    }

    static void fillOnOpening(MenuButton button, Supplier<List<MenuItem>> items) {
        Fonts.following(button).setMnemonicParsing(false);
        button.getItems().add(new MenuItem());
        button.setOnShowing(event -> button.getItems().setAll(items.get()));
    }

    public static MenuItem item(String label, Runnable action) {
        return prepared(new MenuItem(label), action);
    }

    public static MenuItem check(String label, boolean checked, Runnable action) {
        CheckMenuItem item = new CheckMenuItem(label);
        item.setSelected(checked);
        return prepared(item, action);
    }

    public static Menu submenu(String label, List<MenuItem> items) {
        Menu menu = new Menu(label);
        menu.getItems().setAll(items);
        menu.setDisable(items.isEmpty());
        return menu;
    }

    private static MenuItem prepared(MenuItem item, Runnable action) {
        item.setMnemonicParsing(false);
        item.setOnAction(event -> action.run());
        Fonts.suit(item, item.getText());
        return item;
    }
}
