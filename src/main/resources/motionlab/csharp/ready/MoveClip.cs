using UnityEngine;
using UnityEngine.Playables;
using UnityEngine.Timeline;

// The clip: the asset that is saved with the timeline. //ja クリップ: タイムラインと一緒に保存されるアセット。
public class MoveClip : PlayableAsset, ITimelineClipAsset
{
    public MoveBehaviour template = new MoveBehaviour();

    // Without this, clips can neither overlap nor ease in and out. //ja これがないと、クリップのブレンドもイーズイン・イーズアウトもできない。
    public ClipCaps clipCaps => ClipCaps.Blending;

    public override Playable CreatePlayable(PlayableGraph graph, GameObject owner)
    {
        return ScriptPlayable<MoveBehaviour>.Create(graph, template);
    }
}
