import pytest
import torch
from monai.losses import DiceCELoss

from abdomri.organs import CLASSES, FLARE_IDS, IGNORE_ID
from abdomri.segmentation.loss import PartialDiceCELoss, Target

LOSS = PartialDiceCELoss(organs=list(FLARE_IDS))
ALL = torch.ones(2, CLASSES, dtype=torch.bool)
LABELS = torch.randint(CLASSES, (2, 1, 8, 8, 4), generator=torch.Generator().manual_seed(0))
LOGITS = torch.randn(2, CLASSES, 8, 8, 4, generator=torch.Generator().manual_seed(1))


def sure_of(labels):
    return 30.0 * torch.nn.functional.one_hot(labels[:, 0], CLASSES).movedim(-1, 1)


def test_with_every_organ_labelled_it_is_monai_s_loss():
    stock = DiceCELoss(include_background=False, to_onehot_y=True, softmax=True, batch=True)
    torch.testing.assert_close(LOSS(LOGITS, Target(LABELS, ALL)), stock(LOGITS, LABELS))


def test_an_unlabelled_organ_is_unknown_not_background():
    without_duodenum, labelled = LABELS * (LABELS != 12), ALL.clone()
    assert LOSS(sure_of(LABELS), Target(without_duodenum, labelled)) > 1
    labelled[:, 12] = False
    for prediction in (LABELS, without_duodenum):
        assert LOSS(sure_of(prediction), Target(without_duodenum, labelled)).item() == pytest.approx(0, abs=1e-4)


def test_an_organ_that_no_scan_labels_takes_no_part():
    logits, labelled = LOGITS.clone().requires_grad_(), ALL.clone()
    labelled[:, 12] = labelled[0, 3] = False
    loss = PartialDiceCELoss(organs=[name for name in FLARE_IDS if name != "duodenum"])
    loss(logits, Target(LABELS * (LABELS != 12) * (LABELS != 3), labelled)).backward()
    assert logits.grad.isfinite().all()
    assert not logits.grad[:, 12].any()


def test_each_head_counts_half_as_much_as_the_one_before():
    coarse = LOGITS[..., :4, :4, :]
    heads = LOSS(LOGITS, Target(LABELS, ALL)), LOSS(coarse, Target(LABELS[..., 1::2, 1::2, :], ALL))
    torch.testing.assert_close(LOSS([LOGITS, coarse], Target(LABELS, ALL)), (2 * heads[0] + heads[1]) / 3)


def test_ignored_voxels_have_no_effect_on_loss():
    generator = torch.Generator().manual_seed(0)
    logits = torch.randn(2, CLASSES, 4, 4, 4, generator=generator, requires_grad=True)
    labels = torch.randint(CLASSES, (2, 1, 4, 4, 4), generator=generator)
    labels[:, :, :2] = IGNORE_ID
    PartialDiceCELoss(organs=list(FLARE_IDS))(logits, Target(labels, torch.ones(2, CLASSES, dtype=bool))).backward()
    assert not logits.grad[:, :, :2].any()
    assert logits.grad[:, :, 2:].all()
