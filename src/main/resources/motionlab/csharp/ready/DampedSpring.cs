using System;
using UnityEngine;

// A spring for any number: a scale, a position, an alpha. It uses the exact solution, //ja 大きさ、位置、透明度など、どんな数値にも使えるばね。厳密解を使うので、
// so a step of any length is right. Keep it in a field that is not readonly. //ja ステップの長さによらず正しく動く。readonly でないフィールドに持たせること。
[Serializable]
public struct DampedSpring
{
    [Min(0f)] public float omega; // Radians a second. Higher is quicker. //ja ラジアン毎秒。大きいほど速い。
    [Min(0f)] public float zeta; // Below 1 it bounces, and above 1 it creeps. //ja 1 未満で弾み、1 を超えるとじわじわ近づく。
    [NonSerialized] public float value;
    [NonSerialized] public float velocity;

    public DampedSpring(float omega, float zeta)
    {
        this.omega = omega;
        this.zeta = zeta;
        value = 0f;
        velocity = 0f;
    }

    public static DampedSpring FromStiffness(float stiffness, float damping, float mass) =>
        new DampedSpring(Mathf.Sqrt(stiffness / mass), damping / (2f * Mathf.Sqrt(stiffness * mass)));

    public static DampedSpring FromBounce(float duration, float bounce) =>
        new DampedSpring(2f * Mathf.PI / duration, bounce >= 0f ? 1f - bounce : 1f / (1f + bounce));

    // The target may change at any time: the velocity carries over. //ja 目標はいつ変えてもよい。速度はそのまま引き継がれる。
    public float Step(float target, float deltaTime)
    {
        // Doubles, because floats lose most of their digits near zeta = 1. //ja zeta = 1 付近では float だと桁落ちするので、double で計算する。
        double fade = (double)zeta * omega;
        double beta = omega * Math.Sqrt(Math.Abs(1.0 - (double)zeta * zeta));
        double c, s;
        if (beta * deltaTime < 1e-6)
        {
            c = Math.Exp(-fade * deltaTime);
            s = c * deltaTime;
        }
        else if (zeta < 1f)
        {
            c = Math.Exp(-fade * deltaTime) * Math.Cos(beta * deltaTime);
            s = Math.Exp(-fade * deltaTime) * Math.Sin(beta * deltaTime) / beta;
        }
        else
        {
            double slow = Math.Exp((beta - fade) * deltaTime);
            double fast = Math.Exp((-beta - fade) * deltaTime);
            c = (slow + fast) / 2.0;
            s = (slow - fast) / (2.0 * beta);
        }

        float offset = value - target;
        value = (float)(target + c * offset + s * (velocity + fade * offset));
        velocity = (float)(c * velocity - s * (omega * omega * offset + fade * velocity));
        return value;
    }
}
