using System;
using UnityEngine;
using UnityEngine.Playables;

// The behaviour: one clip's values. //ja Behaviour: クリップ 1 つ分の値。
[Serializable]
public class MoveBehaviour : PlayableBehaviour
{
    public Vector3 from;
    public Vector3 to;
    [NonSerialized] public double fadesFrom; // When its ease-out begins, or else its end. //ja イーズアウトが始まる時刻。なければクリップの終了時刻。

    public Vector3 PositionIn(Playable clip)
    {
        return Vector3.Lerp(from, to, (float)(clip.GetTime() / clip.GetDuration()));
    }
}
