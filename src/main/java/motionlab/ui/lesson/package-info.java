/** The lesson pane, the home page and the glossary. */
@NullMarked
package motionlab.ui.lesson;

import org.jspecify.annotations.NullMarked;
