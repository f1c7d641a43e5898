import { isResting } from '../../arcade/arena/waves.ts';
import {
  type ArenaWorld,
  type Enemy,
  type EnemyKind,
  FULL_HEALTH,
  type Pickup,
  type Player,
  SIDES,
} from '../../arcade/arena/world.ts';
import { isAlive } from '../../arcade/bodies.ts';
import { drawField } from '../arcade/field.ts';
import { ART, aiming, blastsOf, blinks, placed, type Sprite, shotSprite } from '../arcade/sprites.ts';
import { gauge, heart, INTRO_TICKS, type Phrase, type Stage } from '../arcade/stage.ts';
import { arcadeText } from '../text/arcade.ts';
import { fit } from '../text/columns.ts';

type Costume = Pick<Sprite, 'glyphs' | 'art' | 'ink' | 'shade' | 'solid'>;

const ENEMIES: Readonly<Record<EnemyKind, Costume>> = {
  crawler: {
    glyphs: ['oo', 'oo'],
    ink: 'green',
    shade: 'darkGreen',
    solid: true,
    art: ['#####', '#+#+#', '#####', '#+ +#', '#   #'],
  },
  gunner: { glyphs: ['[]', '[]'], ink: 'red', shade: 'darkRed', solid: true, art: ART.square },
  runner: { glyphs: ['><', '><'], ink: 'orange', solid: true, art: ['#   #', '## ##', ' ### ', '## ##', '#   #'] },
  brute: {
    glyphs: ['MM', 'MM'],
    ink: 'violet',
    shade: 'white',
    solid: true,
    art: ['#   #', '#####', '#+#+#', '#####', '#####'],
  },
};

const PICKUPS: Readonly<Record<Pickup['kind'], Costume>> = {
  heart: { glyphs: ['<3', '<3'], ink: 'pink', art: ['## ##', '#####', '#####', ' ### ', '  #  '] },
  spread: { glyphs: ['x3', 'x3'], ink: 'cyan', shade: 'darkCyan', art: ['# # #', '+ + +', ' +#+ ', '  #  ', ' +#+ '] },
};

/** A pickup blinks for its last ticks. */
const FADING = 60;
const LOW_HEALTH = 2;

const playerOf = ({ players }: ArenaWorld, seat: number | null): Player | undefined =>
  players.find((player) => player.present && player.seat === seat);

function enemySprite(enemy: Enemy): Sprite {
  const { x, y, kind, arriving, windUp, facing } = enemy;
  const costume = ENEMIES[kind];
  if (arriving > 0)
    return {
      x,
      y,
      glyphs: ['::', '::'],
      art: ART.corners,
      ink: blinks(arriving) ? costume.ink : 'grey',
      shade: 'speck',
    };
  const sprite: Sprite = { ...placed(enemy), ...costume };
  if (windUp === 0) return sprite;
  if (kind !== 'gunner') return { ...sprite, glyphs: ['!!', '!!'], ink: 'white' };
  return { ...sprite, glyphs: aiming('!', facing), ink: 'white', barrel: { direction: facing, ink: 'red' } };
}

function playerSprite(player: Player, yours: boolean): Sprite {
  const [ink, shade] = yours ? (['yellow', 'orange'] as const) : (['cyan', 'darkCyan'] as const);
  if (!isAlive(player)) return { x: player.x, y: player.y, glyphs: ['××', 'xx'], art: ART.cross, ink };
  return {
    ...placed(player),
    glyphs: aiming(yours ? '@' : String(player.seat + 1), player.facing),
    art: ART.round,
    ink: blinks(player.shield) ? 'white' : ink,
    shade,
    solid: true,
    yours,
    barrel: { direction: player.facing, ink: yours ? 'blue' : 'white' },
  };
}

export const ARENA_STAGE: Stage<ArenaWorld> = {
  needs: { columns: 60, rows: 13 },
  shooting: true,
  muzzle: playerOf,

  draw(world, { you, look }, room) {
    const present = world.players.filter((player) => player.present);
    const players = (alive: boolean): Sprite[] =>
      present.filter((player) => isAlive(player) === alive).map((player) => playerSprite(player, player.seat === you));
    const sprites = [
      ...players(false),
      ...blastsOf(world),
      ...world.pickups
        .filter(({ life }) => life > FADING || blinks(life))
        .map(({ x, y, kind }) => ({ x, y, ...PICKUPS[kind] })),
      ...world.shots.map((shot) =>
        shot.side === SIDES.enemies
          ? shotSprite(shot, true, 'red', 'darkRed')
          : shotSprite(shot, false, 'yellow', 'ember'),
      ),
      ...world.enemies.map(enemySprite),
      ...players(true),
    ];
    const focus =
      present.find((player) => player.seat === you && isAlive(player)) ?? present.find(isAlive) ?? present[0];
    return drawField({ grid: world.grid, sprites, focus }, room, look);
  },

  readouts(world, { you, names, look }, columns) {
    const text = arcadeText();
    const present = world.players.filter((player) => player.present);
    const nameColumns = Math.floor((columns - 32) / Math.max(1, present.length)) - FULL_HEALTH - 3;
    const health = ({ seat, health }: Player): Phrase[] => [
      {
        text: `${fit(seat === you ? text.you : `${seat + 1} ${names[seat] ?? ''}`, Math.max(3, nameColumns)).trimEnd()} `,
        weight: 'bold',
      },
      ...gauge(health, FULL_HEALTH, health > LOW_HEALTH ? look.good : look.bad, heart(look)),
      { text: ' ' },
    ];
    const figures: Phrase[] = [
      { text: `${text.arena.progress(world.wave, world.enemies.length + world.coming)}  `, weight: 'dim' },
      { text: text.arena.score(world.score), color: look.accent, weight: 'bold' },
    ];
    return [[present.flatMap(health), world.wave > 0 ? figures : []]];
  },

  status(world, { you }) {
    const text = arcadeText().arena;
    const yours = playerOf(world, you);
    if (yours && !isAlive(yours)) return text.fallen;
    if (yours && world.tick < INTRO_TICKS) return text.goal;
    return isResting(world) ? `${text.wave(world.wave)} ${text.warnings[world.wave] ?? ''}` : null;
  },
};
