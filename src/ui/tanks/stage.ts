import { isAlive } from '../../arcade/bodies.ts';
import { ARMOUR, type Tank, type TanksWorld, TEAMS, type Team } from '../../arcade/tanks/world.ts';
import { drawField } from '../arcade/field.ts';
import { ART, aiming, blastsOf, blinks, placed, type Sprite, shotSprite } from '../arcade/sprites.ts';
import { gauge, heart, INTRO_TICKS, type Phrase, type Stage } from '../arcade/stage.ts';
import { arcadeText, formatTicks } from '../text/arcade.ts';
import { fit } from '../text/columns.ts';

const LIVERIES = [
  { letter: 'R', ink: 'red', shade: 'darkRed', art: ART.square },
  { letter: 'B', ink: 'blue', shade: 'darkBlue', art: ART.round },
] as const;

const tankOf = ({ tanks }: TanksWorld, seat: number | null): Tank | undefined =>
  tanks.find((tank) => tank.seat === seat);

function tankSprite(tank: Tank, yours: boolean): Sprite {
  const { letter, ink, shade, art } = LIVERIES[tank.team];
  if (!isAlive(tank))
    return { x: tank.x, y: tank.y, glyphs: ['××', 'xx'], art: ART.cross, ink: yours ? 'grey' : shade };
  const whole = tank.health === ARMOUR;
  const hull = blinks(tank.shield) ? 'white' : yours ? 'yellow' : ink;
  return {
    ...placed(tank),
    glyphs: aiming(yours ? '@' : whole ? letter : letter.toLowerCase(), tank.facing),
    art,
    ink: hull,
    shade: whole ? shade : 'black',
    solid: whole || yours,
    yours,
    barrel: { direction: tank.facing, ink: yours ? ink : 'white' },
  };
}

export const TANKS_STAGE: Stage<TanksWorld> = {
  needs: { columns: 78, rows: 19 },
  shooting: true,
  muzzle: tankOf,

  draw(world, { you, look }, room) {
    const yourTeam = tankOf(world, you)?.team;
    const tanks = (alive: boolean): Sprite[] =>
      world.tanks.filter((tank) => isAlive(tank) === alive).map((tank) => tankSprite(tank, tank.seat === you));
    const shots = world.shots.map((shot) => {
      const { ink, shade } = LIVERIES[shot.side === 0 ? 0 : 1];
      return shotSprite(shot, shot.side !== yourTeam, shot.by === you ? 'yellow' : ink, shade);
    });
    const sprites = [...tanks(false), ...blastsOf(world), ...shots, ...tanks(true)];
    return drawField({ grid: world.grid, sprites }, room, look);
  },

  readouts(world, { you, names, look }, columns) {
    const text = arcadeText();
    const colors = [look.bad, look.info] as const;
    const yours = tankOf(world, you);
    const members = (team: Team): Tank[] => world.tanks.filter((tank) => tank.team === team);
    const score = (team: Team): Phrase => ({
      text: `${text.teams[TEAMS[team]]} ${world.scores[team]}${yours?.team === team ? ` (${text.you})` : ''}  `,
      color: colors[team],
      weight: 'bold',
    });
    const [red, blue] = [members(0).filter(isAlive).length, members(1).filter(isAlive).length];
    const roster = (team: Team): Phrase[] =>
      members(team).map(({ seat, kills }) => ({
        text: `${fit(names[seat] ?? text.computer, Math.floor(columns / 8) - 4).trimEnd()} ${kills}  `,
        color: colors[team],
        weight: seat === you ? 'bold' : undefined,
      }));
    return [
      [
        [
          score(0),
          score(1),
          { text: `${text.tanks.to(world.limits.score)}  `, weight: 'dim' },
          ...(yours ? gauge(yours.health, ARMOUR, look.good, heart(look)) : []),
        ],
        [
          { text: `${text.tanks.counts(red, blue, world.shots.length)}  `, weight: 'dim' },
          { text: formatTicks(world.limits.ticks - world.tick), weight: 'bold' },
        ],
      ],
      [roster(0), roster(1)],
    ];
  },

  status(world, { you }) {
    const text = arcadeText();
    const yours = tankOf(world, you);
    if (!yours) return null;
    if (!isAlive(yours)) return yours.repair > 0 ? text.tanks.destroyed : text.tanks.rejoin;
    return world.tick < INTRO_TICKS ? text.tanks.goal(text.teams[TEAMS[yours.team]], yours.team === 0) : null;
  },
};
