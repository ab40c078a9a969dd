/** TeX formulas, checked and typeset into outlines. */
@NullMarked
package motionlab.formula;

import org.jspecify.annotations.NullMarked;
