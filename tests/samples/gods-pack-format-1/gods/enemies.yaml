soap: {name: Slippery Soap, defense: 4, grid: ["H*H"]}
