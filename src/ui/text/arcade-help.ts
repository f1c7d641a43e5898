import { translations } from './language.ts';

type Legend = readonly (readonly [sign: string, meaning: string])[];

export const arcadeHelp = translations(
  {
    rules: {
      maze: [
        'You both get the same maze. Run from its top right corner to its bottom left; the first to arrive wins.',
        'Arrows or WASD run to the next wall or side opening. A turn pressed early is taken when you get there.',
      ],
      tanks: [
        'Two hits destroy a tank, and score for your team. Shots break bricks and pass through friends. The computer evens the teams.',
        'Arrows or WASD drive until you turn or press x. IJKL or a click shoot that way, and space shoots ahead.',
      ],
      arena: [
        'Hold out against the waves. A cleared wave heals a little and raises the fallen; the run ends when all are down.',
        'Arrows or WASD move until you turn or press x. IJKL or a click shoot that way. Space aims for you, but fires slower.',
      ],
    },
    keys: {
      run: 'run to the next wall or side opening',
      move: 'keep going that way; two at once make a diagonal',
      diagonal: 'keep going diagonally',
      stop: 'stop',
      aim: 'shoot up, left, down or right',
      aimDiagonal: 'shoot diagonally',
      ahead: 'shoot where the barrel points; rejoin when destroyed',
      nearest: 'shoot at the nearest enemy, more slowly',
      click: 'click',
      pointer: 'shoot in the nearest of the eight directions',
      pause: 'pause',
    },
    legendTitle: 'On the field',
    legend: [
      ['@ yellow', 'you'],
      ['oo green', 'crawler: bites; 10 points'],
      ['>< orange', 'runner: fast, and bites; 20 points'],
      ['[] red', 'gunner: shoots along a clear line; two hits; 30 points'],
      ['MM violet', 'brute: shoots all eight ways; ten hits; 150 points'],
      ['!! white', 'about to attack'],
      ['::', 'about to appear'],
      ['<3 pink', 'two health'],
      ['x3 cyan', 'triple shots for ten seconds'],
    ] as Legend,
  },
  {
    rules: {
      maze: [
        '两人的迷宫完全相同。从右上角跑到左下角，先到者获胜。',
        '方向键或 WASD 会一直跑到下一堵墙或岔口。提前按下的转向会在到达时生效。',
      ],
      tanks: [
        '坦克被击中两次就会被毁，对方得一分。炮弹能打碎砖墙，不会误伤队友。人数不均时由电脑补齐。',
        '方向键或 WASD 让坦克一直前进，直到转向或按 x。IJKL 或鼠标朝该方向射击，空格朝前射击。',
      ],
      arena: [
        '抵挡一波波敌人。每清掉一波会恢复少许生命，倒下的人也会复活；全员倒下即结束。',
        '方向键或 WASD 会一直移动，直到转向或按 x。IJKL 或鼠标朝该方向射击。空格自动瞄准，但射速较慢。',
      ],
    },
    keys: {
      run: '跑到下一堵墙或岔口',
      move: '朝该方向一直走；同时按两个键走斜线',
      diagonal: '沿斜线一直走',
      stop: '停下',
      aim: '朝上、左、下、右射击',
      aimDiagonal: '斜向射击',
      ahead: '朝炮口方向射击；被击毁后归队',
      nearest: '朝最近的敌人射击，射速较慢',
      click: '点击',
      pointer: '朝八个方向中最接近的一个射击',
      pause: '暂停',
    },
    legendTitle: '场上有什么',
    legend: [
      ['@ 黄色', '你'],
      ['oo 绿色', '爬虫：会咬人；10 分'],
      ['>< 橙色', '疾行者：速度快，会咬人；20 分'],
      ['[] 红色', '枪手：沿直线射击；打两下；30 分'],
      ['MM 紫色', '巨兽：朝八个方向射击；打十下；150 分'],
      ['!! 白色', '即将攻击'],
      ['::', '即将出现'],
      ['<3 粉色', '恢复两点生命'],
      ['x3 青色', '十秒内三向射击'],
    ],
  },
);
