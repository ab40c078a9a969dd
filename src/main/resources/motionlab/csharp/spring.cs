//if exact
using System;
//end
using UnityEngine;

// Squashes and stretches a picture. Put this and the collider on the parent and the
// picture on a child, so that the collider keeps its size.
public class SquashSpring : MonoBehaviour
{
    [SerializeField] Transform picture = null;
    //if ease spring lookAhead
    // Per step: retune after any change to Time.fixedDeltaTime.
    [SerializeField] float pull = {{pull}};
    //end
    //if spring lookAhead
    [SerializeField] float decay = {{decay}};
    //end
    //if euler exact
    [SerializeField] float omega = {{omega}}; // Radians a second.
    [SerializeField] float zeta = {{zeta}}; // 1 is critical damping.
    //end
    [SerializeField] float target = {{target}};
    [SerializeField] float otherTarget = {{otherTarget}};
    //if spring lookAhead euler exact
    [SerializeField] float pokeSpeed = {{pokeSpeed}}; // Per second.
    //end

    float x = {{start}}; //@start
    //if spring lookAhead
    float v = {{kick}}; // Per step. //@start
    //end
    //if euler exact
    float v = {{kick}}; // Per second. //@start
    //end

    void FixedUpdate()
    {
        //if ease
        x += pull * (target - x); //@step
        //end
        //if spring
        v *= decay; //@step
        v += pull * (target - x); //@step
        x += v; //@step
        //end
        //if lookAhead
        v *= decay; //@step
        v += pull * (target - (x + v)); //@step
        x += v; //@step
        //end
        //if euler
        float h = Time.fixedDeltaTime;
        v += (-omega * omega * (x - target) - 2f * zeta * omega * v) * h; //@step
        x += v * h; //@step
        //end
        //if exact
        double c, s;
        FadedWave(Time.fixedDeltaTime, out c, out s); //@step
        float offset = x - target; //@step
        x = (float)(target + c * offset + s * (v + zeta * omega * offset)); //@step
        v = (float)(c * v - s * omega * (omega * offset + zeta * v)); //@step
        //end
    }

    void Update()
    {
        // Keeping the area divides by the width, so keep that away from zero.
        float width = Mathf.Max(x, 0.1f); //@frame
        picture.localScale = new Vector3(width, 1f / width, 1f); //@frame
    }

    public void SwitchTarget()
    {
        float previous = target; //@clicks
        target = otherTarget; //@clicks
        otherTarget = previous; //@clicks
    }
    //if spring lookAhead euler exact

    public void Poke()
    {
        //if spring lookAhead
        v += pokeSpeed * Time.fixedDeltaTime; //@pokes
        //end
        //if euler exact
        v += pokeSpeed; //@pokes
        //end
    }
    //end
    //if exact

    // The cosine, and the sine over its frequency, of a wave that fades for h seconds.
    // Doubles, because floats lose most of their digits near zeta = 1.
    void FadedWave(double h, out double c, out double s)
    {
        double fade = (double)zeta * omega;
        double beta = omega * Math.Sqrt(Math.Abs(1.0 - (double)zeta * zeta));
        if (beta * h < 1e-6) // Critically damped.
        {
            c = Math.Exp(-fade * h);
            s = c * h;
        }
        else if (zeta < 1f) // Bounces.
        {
            c = Math.Exp(-fade * h) * Math.Cos(beta * h);
            s = Math.Exp(-fade * h) * Math.Sin(beta * h) / beta;
        }
        else // Creeps.
        {
            double slow = Math.Exp((beta - fade) * h);
            double fast = Math.Exp((-beta - fade) * h);
            c = (slow + fast) / 2.0;
            s = (slow - fast) / (2.0 * beta);
        }
    }
    //end
}
