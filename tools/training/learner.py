"""Changes a network's weights to lessen a loss."""

import torch
from torch import Tensor, nn

STEPS_A_REPORT = 1000


def orthogonalise(step: Tensor) -> Tensor:
    """Returns the nearest matrix whose singular values are all about 1."""
    if step.shape[0] > step.shape[1]:
        return orthogonalise(step.T).T
    step = step / (step.square().sum().sqrt() + 1e-9)
    for _ in range(5):
        gram = step @ step.T
        step = 3.4445 * step + (2.0315 * gram @ gram - 4.775 * gram) @ step
    return step


class Learner:
    """Muon for the @inner weights, which Debian's PyTorch lacks, and Adam for the others."""

    def __init__(self, network: nn.Module, inner: list[Tensor], steps: int, decay: float) -> None:
        self.network, self.decay, self.recent_loss = network, decay, 0.0
        self.momenta = {weights: torch.zeros_like(weights) for weights in inner}
        self.adam = torch.optim.Adam([p for p in network.parameters() if p not in self.momenta])
        self.schedule = torch.optim.lr_scheduler.OneCycleLR(
            self.adam, 3e-3, steps, pct_start=0.02, anneal_strategy="linear"
        )

    def learn(self, loss: Tensor) -> None:
        self.network.zero_grad()
        torch.autograd.backward(loss)
        nn.utils.clip_grad_norm_(self.network.parameters(), 0.5)
        self.adam.step()
        rate = 3 * self.schedule.get_last_lr()[0]
        for weights, momentum in self.momenta.items():
            assert weights.grad is not None
            momentum.mul_(0.95).add_(weights.grad)
            change = orthogonalise((weights.grad + 0.95 * momentum).flatten(1)).view(weights.shape)
            weights.data -= rate * (change + self.decay * weights.data)
        self.schedule.step()
        self.recent_loss += loss.item() / STEPS_A_REPORT
        if self.schedule.last_epoch % STEPS_A_REPORT == 0:
            print(f"step {self.schedule.last_epoch}: loss {self.recent_loss:.4f}", flush=True)
            self.recent_loss = 0
