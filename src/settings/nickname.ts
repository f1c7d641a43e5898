const ANIMALS = (
  'Badger Beaver Bison Crane Cricket Dolphin Egret Falcon Ferret Finch Fox Gecko Hare Heron Ibis Koala ' +
  'Lark Lemur Lynx Magpie Marten Moose Newt Orca Otter Owl Panda Puffin Raven Robin Seal Sparrow ' +
  'Stoat Swift Tapir Tiger Turtle Walrus Wren Yak'
).split(' ');

/** Drawn by chance alone, so that it tells the network nothing about the user or the machine. */
export function generateNickname(): string {
  return `${ANIMALS[Math.floor(Math.random() * ANIMALS.length)]}${10 + Math.floor(Math.random() * 90)}`;
}
