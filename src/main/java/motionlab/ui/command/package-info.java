/** What the user can ask for. A command is declared once; its key, button, menu item and search entry follow. */
@NullMarked
package motionlab.ui.command;

import org.jspecify.annotations.NullMarked;
