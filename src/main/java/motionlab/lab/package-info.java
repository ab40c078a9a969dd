/** What a lab is: its run, results, tables, figures and C#. */
@NullMarked
package motionlab.lab;

import org.jspecify.annotations.NullMarked;
