"""What scripts call the libraries' modules."""

# For a line of code whose imports the report does not show.
CUSTOMARY_NAMES = {
    "A": ("albumentations",),
    "F": ("torch.nn.functional", "torchvision.transforms.functional"),
    "Image": ("PIL.Image",),
    "L": ("lightning",),
    "bnb": ("bitsandbytes",),
    "dist": ("torch.distributed",),
    "gym": ("gymnasium", "gym"),
    "jnp": ("jax.numpy",),
    "mpl": ("matplotlib",),
    "nn": ("torch.nn",),
    "np": ("numpy",),
    "nx": ("networkx",),
    "optim": ("torch.optim",),
    "pd": ("pandas",),
    "pl": ("pytorch_lightning", "lightning.pytorch"),
    "plt": ("matplotlib.pyplot",),
    "sns": ("seaborn",),
    "transforms": ("torchvision.transforms",),
}
